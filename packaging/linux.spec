# Run by build.py, which puts this folder on the path.
from body import analyse, folder, program
from contents import HERE
from linux_libraries import extra_libraries, settle_libraries

found = analyse(extra_libraries(), [(str(HERE / "linux" / "fonts.conf"), ".")])
settle_libraries(found)
folder(found, program(found, "plainly"))
