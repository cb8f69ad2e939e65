# The smallest container: a 32-byte header, and no parts.
#
# Even this much is optional but for one key: the magic, the version,
# the size and the digest are all filled in. Click the bytes to meet
# each of them.
#
# To add a part, delete the brackets, start a new line and type
# "- Name: ".
Parts: []
