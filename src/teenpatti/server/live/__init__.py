"""The tables in memory, and the sockets that follow them."""
