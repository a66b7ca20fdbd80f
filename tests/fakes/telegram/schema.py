"""Requests checked against aiogram's models. Importing this takes seconds."""

from aiogram import methods, types
from pydantic import BaseModel, ValidationError

from .errors import Malformed

_MARKUP_MODELS = {
    "inline_keyboard": types.InlineKeyboardMarkup,
    "keyboard": types.ReplyKeyboardMarkup,
    "remove_keyboard": types.ReplyKeyboardRemove,
    "force_reply": types.ForceReply,
}


def check_request(method, params):
    attached = _attached_names(params)
    fields = {
        name: types.BufferedInputFile(value, name) if isinstance(value, bytes) else value
        for name, value in params.items()
        if name not in attached
    }
    model = getattr(methods, method[0].upper() + method[1:])
    # In the method's union of markups, a broken keyboard can pass as another kind.
    if "reply_markup" in fields and "reply_markup" in model.model_fields:
        markup = fields.pop("reply_markup")
        _check(_markup_model(method, markup), markup)
    _check(model, fields)


def _attached_names(params):
    media = params.get("media")
    values = [*params.values(), *(media.values() if isinstance(media, dict) else ())]
    return {
        value.removeprefix("attach://")
        for value in values
        if isinstance(value, str) and value.startswith("attach://")
    }


def _markup_model(method, markup):
    if method.startswith("send") and isinstance(markup, dict):
        for key, model in _MARKUP_MODELS.items():
            if key in markup:
                return model
    return types.InlineKeyboardMarkup


def _check(model, fields):
    try:
        parsed = model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, (model.__name__, *first["loc"])))
        raise Malformed(f"{place}: {first['msg']}") from error
    _refuse_unknown_fields(parsed)


def _refuse_unknown_fields(value):
    if isinstance(value, list):
        for item in value:
            _refuse_unknown_fields(item)
    elif isinstance(value, BaseModel):
        if value.model_extra:
            raise Malformed(f"unknown fields in {type(value).__name__}: {list(value.model_extra)}")
        for name in value.model_fields_set:
            _refuse_unknown_fields(getattr(value, name))
