"""What the benchmarks share: servers to measure, the load to put on them, and peers to race."""
