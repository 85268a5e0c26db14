"""People and their tables over many evenings, as a pure value.

Private: any release may change it.
"""
