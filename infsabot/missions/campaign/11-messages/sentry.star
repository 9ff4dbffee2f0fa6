WORDS = ["quartz", "basalt", "comet", "ember", "gravel", "nickel", "opal", "zinc"]

def turn(me):
    for heard in me.new_messages:
        if heard.text == me.drive.get("word"):
            if "once" in me.drive:
                return die()
            me.drive["once"] = "yes"
            me.drive.pop("word")
    if "word" not in me.drive:
        me.drive["word"] = "%s %d" % (WORDS[me.random(len(WORDS))], me.random(1000))
    visitors = me.strangers()
    if visitors and me.random(2) == 0:
        return message(visitors[0].direction, me.drive["word"])
    return noop()
