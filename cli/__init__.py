"""The command line. Internal: its flags and output are the public interface."""
