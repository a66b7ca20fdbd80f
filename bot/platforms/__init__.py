"""The adapters, which hold no rules and no wording, and the outbox that paces them."""
