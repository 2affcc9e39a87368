"""Seeded games and simulated photos, for the benchmarks and the tests."""
