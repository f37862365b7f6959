"""Prints this Python's own path, and then what a confined run needs of it.

It is called under `-I` in the user's folder, so that no hand-in there can be imported.
"""

import site
import sys

print(sys.executable)
print("PYTHONUSERBASE=" + site.getuserbase())
print(sys.prefix + "/pyvenv.cfg")
print(sys.base_prefix + "/lib")
site.addsitedir(site.getusersitepackages())
print("\n".join(sys.path))
