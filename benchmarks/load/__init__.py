"""The load generator for the server benchmarks, and the peers that it also drives."""
