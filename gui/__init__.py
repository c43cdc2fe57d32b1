"""The editor. Internal: nothing here is a public interface."""
