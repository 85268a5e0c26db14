"""What travels between a server and its clients, said once for both. No I/O.

Private: any release may change it. The commands and views inside the messages are in `table/`.
"""
