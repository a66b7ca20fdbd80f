"""Telegram, through python-telegram-bot and a stored inbox."""
