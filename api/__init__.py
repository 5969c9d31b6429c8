"""The JSON API. It installs as `hulkcore_api`, so its modules import each other relatively."""
