"""What running a server takes, apart from games: connections, limits, CORS, metrics and logs."""
