package reference

func dequeMethods() Group {
	return Group{Title: "a deque", Owner: "deque", Names: []Name{
		{Signature: "append(item)", Help: "Adds an item on the right."},
		{Signature: "appendleft(item)", Help: "Adds an item on the left."},
		{Signature: "pop()", Help: "Takes out the item on the right, and gives it."},
		{Signature: "popleft()", Help: "Takes out the item on the left, and gives it."},
		{Signature: "extend(items)", Help: "Adds each item on the right."},
		{Signature: "extendleft(items)", Help: "Adds each item on the left, so that they end up reversed."},
		{Signature: "rotate(n = 1)", Help: "Moves `n` items from the right end to the left."},
		{Signature: "remove(item)", Help: "Takes out the first equal item."},
		{Signature: "clear()", Help: "Takes out everything."},
	}}
}

func listMethods() Group {
	return Group{Title: "a list", Owner: "list", Names: []Name{
		{Signature: "append(item)", Help: "Adds an item at the end."},
		{Signature: "extend(items)", Help: "Adds each item at the end."},
		{Signature: "insert(index, item)", Help: "Puts an item in before the one at an index."},
		{Signature: "pop(index = -1)", Help: "Takes out the last item, or the one at an index, and gives it."},
		{Signature: "remove(item)", Help: "Takes out the first equal item."},
		{Signature: "index(item)", Help: "Where the first equal item is, counting from 0."},
		{Signature: "clear()", Help: "Takes out everything."},
	}}
}

func dictMethods() Group {
	return Group{Title: "a dict", Owner: "dict", Names: []Name{
		{Signature: "get(key, default)", Help: "The key's value. If it has none, the default, or else `None`."},
		{Signature: "setdefault(key, default)", Help: "The key's value. If it has none, it first gets the default."},
		{Signature: "keys()", Help: "A list of the keys, oldest first.", Gives: "list"},
		{Signature: "values()", Help: "A list of the values.", Gives: "list"},
		{Signature: "items()", Help: "A list of pairs: each key and its value.", Gives: "list"},
		{Signature: "update(other)", Help: "Copies in the keys and values of another dict."},
		{Signature: "pop(key, default)", Help: "Takes out a key and gives its value, or the default if it has none."},
		{Signature: "popitem()", Help: "Takes out the oldest key, and gives it with its value."},
		{Signature: "clear()", Help: "Takes out everything."},
	}}
}

func setMethods() Group {
	return Group{Title: "a set", Owner: "set", Names: []Name{
		{Signature: "add(item)", Help: "Puts an item in, unless it is there already."},
		{Signature: "update(items)", Help: "Puts each item in."},
		{Signature: "discard(item)", Help: "Takes an item out, if it is there."},
		{Signature: "remove(item)", Help: "Takes an item out. It is an error if it is not there."},
		{Signature: "pop()", Help: "Takes out the oldest item, and gives it."},
		{Signature: "union(items)", Help: "A new set of what is in either.", Gives: "set"},
		{Signature: "intersection(items)", Help: "A new set of what is in both.", Gives: "set"},
		{Signature: "difference(items)", Help: "A new set of what is in this one and not in the other.", Gives: "set"},
		{Signature: "symmetric_difference(items)", Help: "A new set of what is in just one of the two.", Gives: "set"},
		{Signature: "issubset(items)", Help: "Whether all of this one is in the other.", Gives: Bool},
		{Signature: "issuperset(items)", Help: "Whether all of the other is in this one.", Gives: Bool},
		{Signature: "clear()", Help: "Takes out everything."},
	}}
}

func stringMethods() Group {
	const text = "string"
	return Group{Title: "a string", Owner: text, Names: []Name{
		{
			Signature: "split(separator)",
			Help:      "A list of the pieces between separators, or between spaces if you give none.",
			Gives:     "[]" + text,
		},
		{Signature: "rsplit(separator, most)", Help: "Like `split`, but cuts at most so many times, from the right.", Gives: "[]" + text},
		{Signature: "splitlines()", Help: "A list of its lines.", Gives: "[]" + text},
		{Signature: "partition(separator)", Help: "Three strings: what is before the first separator, the separator, and the rest."},
		{Signature: "rpartition(separator)", Help: "Like `partition`, at the last separator."},
		{Signature: "join(strings)", Help: "The strings in a row, with this one between them: `\",\".join(parts)`.", Gives: text},
		{Signature: "format(a, b)", Help: "The text with a value in place of each `{}`.", Gives: text},
		{Signature: "replace(old, new)", Help: "The text with `new` in place of each `old`.", Gives: text},
		{Signature: "strip(characters)", Help: "The text without spaces, or these characters, at its ends.", Gives: text},
		{Signature: "lstrip(characters)", Help: "Like `strip`, at the start only.", Gives: text},
		{Signature: "rstrip(characters)", Help: "Like `strip`, at the end only.", Gives: text},
		{Signature: "removeprefix(part)", Help: "The text without that part at its start.", Gives: text},
		{Signature: "removesuffix(part)", Help: "The text without that part at its end.", Gives: text},
		{Signature: "startswith(part)", Help: "Whether it starts with that part.", Gives: Bool},
		{Signature: "endswith(part)", Help: "Whether it ends with that part.", Gives: Bool},
		{Signature: "find(part)", Help: "Where the part first is, counting from 0, or −1 if it is not there."},
		{Signature: "rfind(part)", Help: "Where the part last is, or −1."},
		{Signature: "index(part)", Help: "Like `find`, but it is an error if the part is not there."},
		{Signature: "rindex(part)", Help: "Like `rfind`, but it is an error if the part is not there."},
		{Signature: "count(part)", Help: "How many times the part is in it."},
		{Signature: "lower()", Help: "The text in small letters.", Gives: text},
		{Signature: "upper()", Help: "The text in capitals.", Gives: text},
		{Signature: "capitalize()", Help: "The text with a capital first, and the rest small.", Gives: text},
		{Signature: "title()", Help: "The text with a capital at the start of each word.", Gives: text},
		{Signature: "isdigit()", Help: "Whether it is all digits, and not empty.", Gives: Bool},
		{Signature: "isalpha()", Help: "Whether it is all letters, and not empty.", Gives: Bool},
		{Signature: "isalnum()", Help: "Whether it is all letters and digits, and not empty.", Gives: Bool},
		{Signature: "isspace()", Help: "Whether it is all spaces, and not empty.", Gives: Bool},
		{Signature: "islower()", Help: "Whether it has letters, and all are small.", Gives: Bool},
		{Signature: "isupper()", Help: "Whether it has letters, and all are capitals.", Gives: Bool},
		{Signature: "istitle()", Help: "Whether each word starts with its only capital.", Gives: Bool},
		{Signature: "elems()", Help: "Its bytes one by one, each as a string: `for c in text.elems()`."},
		{Signature: "elem_ords()", Help: "Its bytes one by one, each as a number."},
		{Signature: "codepoints()", Help: "Its characters one by one, even those of several bytes such as `é`."},
		{Signature: "codepoint_ords()", Help: "Its characters one by one, each as a number."},
	}}
}
