/** Model-labelled. `domains/code.ts` gives the format. */
export const MEDIUM_SCRIPTS = `
off_by_one | lists | Set result to one page of items. The first page is page 1.
start = page * size  # fix: start = (page - 1) * size
end = start + size
result = []
for item in items[start:end]:
    result.append(item)

off_by_one | lists | Set result to the differences between neighbouring items.
result = []
for index in range(len(items)):  # fix: for index in range(len(items) - 1):
    left = items[index]
    right = items[index + 1]
    result = result + [right - left]

off_by_one | text | Set result to what follows the last dot of filename, without the dot.
dot = filename.rfind(".")
if dot >= 0:
    result = filename[dot:]  # fix: result = filename[dot + 1:]
else:
    result = ""

off_by_one | records | Set result to each player's place, with the highest score in place 1.
ranked = sorted(scores, key=scores.get, reverse=True)
result = {}
for index, player in enumerate(ranked):
    result[player] = index  # fix: result[player] = index + 1
print(result)

off_by_one | numbers | Set result to the median of items, of which there is an odd number.
ordered = sorted(items)
count = len(ordered)
if count % 2 == 0:
    raise ValueError("the count must be odd")
result = ordered[count // 2 + 1]  # fix: result = ordered[count // 2]

wrong_operator | numbers | Set result to a number of seconds as whole hours, minutes and seconds.
hours = total % 3600  # fix: hours = total // 3600
rest = total % 3600
minutes = rest // 60
seconds = rest % 60
result = (hours, minutes, seconds)

wrong_operator | records | Set result to the names of the people who are both active and paid up.
result = []
eligible = [p for p in people if p["active"] or p["paid"]]  # fix: eligible = [p for p in people if p["active"] and p["paid"]]
for person in eligible:
    result.append(person["name"])
result.sort()

wrong_operator | text | Set result to the words that are in both sentences.
ours = set(sentence.lower().split())
theirs = set(other.lower().split())
shared = ours | theirs  # fix: shared = ours & theirs
result = sorted(shared)
print(result)

wrong_operator | numbers | Set result to the sum of the squares of items.
result = 0
for item in items:
    size = abs(item)
    square = size ^ 2  # fix: square = size ** 2
    result = result + square

wrong_operator | records | Set result to the total that each customer has spent.
result = defaultdict(int)
for order in orders:
    customer = order["customer"]
    cost = order["price"] * order["quantity"]
    result[customer] = cost  # fix: result[customer] += cost

wrong_name | numbers | Set result to the number of boxes that n things need, at size things a box, and the spare room.
boxes = math.floor(n / size)  # fix: boxes = math.ceil(n / size)
room = boxes * size
spare = room - n
result = (boxes, spare)
print(result)

wrong_name | lists | Set result to the sum of each column of grid, which need not be square.
height, width = len(grid), len(grid[0])
result = [0] * height  # fix: result = [0] * width
for row in range(height):
    for column in range(width):
        result[column] += grid[row][column]

wrong_name | lists | Set result to one flat list of all the numbers in the rows of grid.
flat = []
for row in grid:
    flat.append(row)  # fix: flat.extend(row)
result = flat
print(len(result), "numbers")

wrong_name | text | Set result to True if every word of sentence begins with a capital.
checks = []
for word in sentence.split():
    checks.append(word[0].isupper())
result = any(checks)  # fix: result = all(checks)
print(result)

wrong_name | text | Set result to the first of the longest words of sentence.
longest = ""
for word in sentence.split():
    if len(word) > len(longest):
        longest = word
result = word  # fix: result = longest

security_vulnerability | records | Read the basket from the bytes of a visitor's cookie, and count what is in it.
basket = pickle.loads(cookie)  # fix: basket = json.loads(cookie)
count = 0
for line in basket:
    count += int(line["quantity"])
result = count

security_vulnerability | records | Store a new user, so that a stolen database gives no password away.
name = form["name"].strip()
digest = hashlib.md5(form["password"].encode()).hexdigest()  # fix: digest = argon2.PasswordHasher().hash(form["password"])
db.execute("INSERT INTO users VALUES (?, ?)", (name, digest))
db.commit()
result = name

security_vulnerability | lists | Make an HTML list of the comments that visitors wrote.
parts = ["<ul>"]
for comment in comments:
    parts.append(f"<li>{comment}</li>")  # fix: parts.append(f"<li>{html.escape(comment)}</li>")
parts.append("</ul>")
result = Response("".join(parts), mimetype="text/html")

security_vulnerability | numbers | Make a code of twelve digits that resets a password.
digits = "0123456789"
result = ""
for _ in range(12):
    result += random.choice(digits)  # fix: result += secrets.choice(digits)
send_code(user.email, result, valid_minutes=15)

security_vulnerability | text | Count the lines of the notes that hold the phrase that a visitor typed.
phrase = form["phrase"].strip()
if not phrase:
    raise ValueError("type a phrase")
options = {"capture_output": True, "text": True}
result = subprocess.run(f"grep -cF '{phrase}' notes.txt", shell=True, **options)  # fix: result = subprocess.run(["grep", "-cFe", phrase, "notes.txt"], **options)
`;
