"""With this folder on PYTHONPATH, Python stops where our code uses something deprecated.

It is the `filterwarnings` of pyproject.toml, for commands. PYTHONWARNINGS cannot name a whole package.
"""

import warnings

warnings.filterwarnings("error", category=DeprecationWarning, module=r"(citydeck|scorer|pnp|cli)\b")
