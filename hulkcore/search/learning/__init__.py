"""The native half of `hulkcore.envs`: action indices, observations and batches."""
