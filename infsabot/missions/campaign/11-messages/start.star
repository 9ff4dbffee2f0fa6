def turn(me):
    for heard in me.new_messages:
        print(heard.direction, heard.text)
    return noop()
