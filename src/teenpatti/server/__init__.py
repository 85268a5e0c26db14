"""Routes, sockets, timers and limits: the I/O shell. No game decisions.

Private: any release may change it.
"""
