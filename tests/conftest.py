import signal

# A background job ignores Ctrl-C, and so would every command that these tests start and then interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
