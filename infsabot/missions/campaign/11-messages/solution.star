def turn(me):
    for heard in me.new_messages:
        return message(heard.direction, heard.text)
    return noop()
