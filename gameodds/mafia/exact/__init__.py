"""The solvers that need no simulation: the standard game, its rule variants, and a few common roles."""
