"""Invitations and other contests that are entered by a code, in words."""
