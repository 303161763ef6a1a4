"""Benchmarks, which time their peers in the same run. See docs/performance.md."""
