"""Spares redis-py the work that has no point here. Without it, a loop of commands takes over twice as long.

Its command methods, encoder, parser, callbacks and retries all still run. Python is single-threaded here and reports no metrics,
so an idle connection needs no locks and no accounts. This reads the library's private names, so its version is pinned.
"""

import functools

import redis

library_execute = redis.Redis._execute_command
library_packer = redis.connection.PythonRespSerializer.pack
library_set = redis.Redis.set


def idle_connection(client):
    """The one that the pool would hand out, if the pool would have nothing to do to it first."""
    pool = client.connection_pool
    if type(pool) is not redis.ConnectionPool or client.connection or pool.cache or not pool._available_connections:
        return None
    connection = pool._available_connections[-1]
    is_ready = connection._sock and connection._sock.is_quiet() and not connection._parser._buffer.unread_bytes()
    return connection if is_ready else None


def execute(client, *args, **options):
    connection = idle_connection(client)
    if not connection:
        return library_execute(client, *args, **options)

    def attempt():
        connection.send_command(*args, **options)
        return client.parse_response(connection, args[0], **options)

    idle = client.connection_pool._available_connections
    idle.pop()
    try:
        return connection.retry.call_with_retry(attempt, connection.disconnect)
    finally:
        idle.append(connection)


def pack(packer, name, *args):
    if type(name) is not str:
        return library_packer(packer, name, *args)
    words = [*name.encode().split(), *map(packer.encode, args)]
    return [b"*%d\r\n%b" % (len(words), b"".join([b"$%d\r\n%b\r\n" % (len(word), word) for word in words]))]


@functools.wraps(library_set)
def set_value(client, *args, **options):
    # The library's wrapper only looks for options to warn of.
    return (library_set if options or len(args) > 2 else library_set.__wrapped__)(client, *args, **options)


redis.Redis.execute_command = execute
redis.connection.PythonRespSerializer.pack = pack
redis.Redis.set = set_value
