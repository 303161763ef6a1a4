"""The one way through, which both front ends take: options, handler, transaction, response."""
