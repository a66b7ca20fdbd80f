"""What the server sends to the page, as typed models.

The protocol is internal, since the two ship together. `static/protocol.d.ts` is made from these
models and from the requests, by `python -m tools.make_protocol`. Each frame of the socket is one
JSON text. Every string is plain text, every time is the server's in Unix seconds, and a cell is a
name such as "B3".

A connection. The page sends `Hello`. The server answers with a `ClosingMessage`, or sends a
`WelcomeMessage`, a `GameMessage` for each pane but "opened", a `RaceMessage` and a `RoomMessage`,
and each of the last three again when it changes. A `ClosingMessage` may also come later, when
access ends. After any other close, or a `Ping` with no answer, the page connects again.

Exactly once. Each request has a random id and gets one `Reply`, in order, after its commit. The
page keeps a request until then, and sends it again with the same id after the next welcome. The
server stores the id with the request's work, so a repeat does nothing. A request that did nothing,
such as a refused move, is judged again. Its `GameMessage` may come before or after its reply.
"""
