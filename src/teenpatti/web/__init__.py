"""Templates, styles, ES modules and message catalogues. No rules.

Private: any release may change it.
"""
