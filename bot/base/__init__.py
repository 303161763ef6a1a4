"""What every layer of the bot shares: replies, markdown and the workers."""
