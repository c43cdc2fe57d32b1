"""The editor. Internal: nothing here is a public interface.

Whatever loads NumPy or a model is imported where it is used, so that the window shows first.
"""
