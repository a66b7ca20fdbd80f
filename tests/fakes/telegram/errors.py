"""The ways in which Telegram refuses a request."""


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def to_json(self):
        body = {"ok": False, "error_code": self.status, "description": self.description}
        if self.parameters:
            body["parameters"] = self.parameters
        return body


class BadRequest(ApiError):
    """A sound request that the state of the chat does not allow."""

    def __init__(self, reason, **parameters):
        super().__init__(400, f"Bad Request: {reason}", **parameters)


class Malformed(BadRequest):
    """A request that is wrong in any state, and so a bug in the bot."""


class Forbidden(ApiError):
    def __init__(self, reason):
        super().__init__(403, f"Forbidden: {reason}")


class Conflict(ApiError):
    def __init__(self, reason):
        super().__init__(409, f"Conflict: {reason}")


class Flood(ApiError):
    def __init__(self, seconds):
        super().__init__(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
