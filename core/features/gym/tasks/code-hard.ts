/** Model-labelled. `domains/code.ts` gives the format. */
export const HARD_SCRIPTS = `
off_by_one | numbers | Set result to the number of ways to make the amount n from coins.
ways = [1] + [0] * (n - 1)  # fix: ways = [1] + [0] * n
for coin in coins:
    for amount in range(coin, n + 1):
        ways[amount] += ways[amount - coin]
result = ways[n]
print(result)

off_by_one | numbers | Set result to whether n is prime.
result = n >= 2
for divisor in range(2, math.isqrt(n)):  # fix: for divisor in range(2, math.isqrt(n) + 1):
    if n % divisor == 0:
        result = False
        break
print(n, "is prime" if result else "is not prime")

off_by_one | lists | Set result to the largest sum of size neighbouring items.
window = sum(items[:size])
result = window
for end in range(size + 1, len(items)):  # fix: for end in range(size, len(items)):
    window += items[end]
    window -= items[end - size]
    result = window if window > result else result

off_by_one | text | Set result to the length of the longest stretch of word in which no letter repeats.
seen, start, result = {}, 0, 0
for index, letter in enumerate(word):
    if seen.get(letter, -1) >= start:
        start = seen[letter]  # fix: start = seen[letter] + 1
    seen[letter] = index
    result = max(result, index - start + 1)

off_by_one | records | Set result to the total of amounts for each query (first, last), with both indexes included.
sums = [0]
for amount in amounts:
    sums.append(sums[-1] + amount)
result = []
result += [sums[last] - sums[first] for first, last in queries]  # fix: result += [sums[last + 1] - sums[first] for first, last in queries]
print(result)

off_by_one | lists | Set result to the first index of the sorted list ordered whose item is at least target, or to its length.
low, high = 0, len(ordered)
while low < high:
    middle = (low + high) // 2
    if ordered[middle] < target: low = middle + 1
    else: high = middle
result = low - 1  # fix: result = low

wrong_operator | records | Set result to the settings: the defaults, with the user's choices in their place, and none that is None.
merged = defaults or choices  # fix: merged = defaults | choices
result = {}
for key, value in merged.items():
    if value is not None:
        result[key] = value
print(result)

wrong_operator | records | Set result to the pairs of meetings that overlap. One may begin as another ends.
def overlap(a, b):
    return a["start"] < b["end"] or b["start"] < a["end"]  # fix: return a["start"] < b["end"] and b["start"] < a["end"]
result = []
for a, b in itertools.combinations(meetings, 2):
    if overlap(a, b):
        result.append((a["name"], b["name"]))

wrong_operator | numbers | Set result to base to the power of n, modulo m, by repeated squaring.
result = 1 % m
while n > 0:
    if n | 1:  # fix: if n & 1:
        result = result * base % m
    base = base * base % m
    n >>= 1

wrong_operator | text | Set result to the lower-case word with each letter moved n places on, going round from z to a.
result = ""
for letter in word:
    place = ord(letter) - ord("a")
    moved = (place + n) // 26  # fix: moved = (place + n) % 26
    result += chr(moved + ord("a"))
print(result)

wrong_operator | lists | Set result to the indexes of two items that add up to target.
seen, result = {}, None
for index, item in enumerate(items):
    if item in seen:
        result = (seen[item], index)
    seen[target + item] = index  # fix: seen[target - item] = index
print(result)

wrong_operator | text | Set result to whether the round brackets of text are balanced.
depth, lowest = 0, 0
for character in text:
    if character == "(": depth += 1
    if character == ")": depth -= 1
    lowest = min(lowest, depth)
result = depth == 0 or lowest == 0  # fix: result = depth == 0 and lowest == 0

wrong_name | lists | Set result to a copy of grid with 0 for each negative number. grid itself must not change.
result = copy.copy(grid)  # fix: result = copy.deepcopy(grid)
for row in result:
    for index, value in enumerate(row):
        if value < 0:
            row[index] = 0
print(result)

wrong_name | text | Set result to the names of the files without the ending ".txt".
def stem(name):
    return name.rstrip(".txt")  # fix: return name.removesuffix(".txt")
result = []
for name in files:
    if name.endswith(".txt"):
        result.append(stem(name))

wrong_name | records | Set result to the fewest links from start to each page that can be reached.
result, queue = {start: 0}, deque([start])
while queue:
    page = queue.pop()  # fix: page = queue.popleft()
    for other in [p for p in links[page] if p not in result]:
        result[other] = result[page] + 1
        queue.append(other)

wrong_name | lists | Merge the (start, end) spans that overlap. One may lie wholly inside another.
result = []
for start, end in sorted(spans):
    if result and start <= result[-1][1]:
        result[-1][1] = min(result[-1][1], end)  # fix: result[-1][1] = max(result[-1][1], end)
    else:
        result.append([start, end])

wrong_name | numbers | Set result to the largest sum of a run of one or more neighbouring items.
best = current = items[0]
for item in items[1:]:
    extended = current + item
    current = max(item, extended)
    best = max(best, extended)  # fix: best = max(best, current)
result = best

wrong_name | numbers | Set result to the greatest common divisor of the positive numbers a and b.
larger, smaller = max(a, b), min(a, b)
while smaller:
    remainder = larger % smaller
    larger = smaller
    smaller = remainder
result = smaller  # fix: result = larger

security_vulnerability | records | Show the profile of the visitor whose signed token this is.
claims = jwt.decode(token, options={"verify_signature": False})  # fix: claims = jwt.decode(token, key, algorithms=["HS256"])
user_id = int(claims["sub"])
row = db.execute("SELECT name FROM users WHERE id = ?", (user_id,)).fetchone()
if row is None:
    raise LookupError("no such user")
result = html.escape(row[0])

security_vulnerability | text | Read the file of the uploads folder that a visitor names.
root = Path("/srv/uploads")
path = root / form["name"]  # fix: path = root / Path(form["name"]).name
if not path.is_file():
    raise FileNotFoundError("no such upload")
text = path.read_text(encoding="utf-8")
result = html.escape(text)

security_vulnerability | numbers | Credit a payment if the signature of its message is right.
body = request.get_data()
expected = hmac.new(key, body, hashlib.sha256).hexdigest()
if not expected.startswith(signature):  # fix: if not hmac.compare_digest(expected, signature):
    raise PermissionError("bad signature")
payment = json.loads(body)
credit_once(payment["id"], int(payment["cents"]))

security_vulnerability | records | Let a visitor change their name and city. Their record also holds is_admin.
user = load_user(session["user_id"])
changes = json.loads(request.get_data())
for field, value in changes.items():
    if field in user:  # fix: if field in ("name", "city"):
        user[field] = value
save_user(user)

security_vulnerability | lists | List the products, in the order of the column that a visitor chose.
limit = max(1, min(int(form["limit"]), 100))
column = form["column"]
COLUMNS = {"name": "name", "price": "price"}
query = "SELECT name, price FROM products ORDER BY "
query += COLUMNS.get(column, column)  # fix: query += COLUMNS.get(column, "name")
result = db.execute(query + " LIMIT ?", (limit,)).fetchall()

security_vulnerability | text | Sign a visitor in, and send them on to the page of this site that their link named.
name, password = form["name"], form["password"]
if not check_password(name, password):
    raise PermissionError("wrong name or password")
session.clear()
session["name"] = name
result = redirect(request.args["next"])  # fix: result = redirect(PAGES.get(request.args["next"], "/"))
`;
