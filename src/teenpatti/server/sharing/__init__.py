"""A tunnel that lets people beyond the Wi-Fi reach this server. Other programs carry it."""
