/** Model-labelled. `domains/code.ts` gives the format. */
export const EASY_SCRIPTS = `
off_by_one | lists | Set result to the first and the last of items.
first = items[1]  # fix: first = items[0]
last = items[-1]
result = []
result.append(first)
result.append(last)

off_by_one | numbers | Set result to the sum of the numbers from 1 to n, with n included.
total = 0
for number in range(1, n):  # fix: for number in range(1, n + 1):
    total += number
result = total
print(result)

off_by_one | text | Set result to the first three letters of word, in capitals.
word = word.strip()
capitals = word.upper()
start = capitals[:4]  # fix: start = capitals[:3]
result = start
print(result)

off_by_one | records | Set result to the name of the last of people.
names = []
for person in people:
    names.append(person["name"])
result = names[len(names)]  # fix: result = names[len(names) - 1]
print(result)

off_by_one | text | Set result to the number of vowels in word.
vowels = []
for letter in word.lower():
    if letter in "aeiou":
        vowels.append(letter)
result = len(vowels) + 1  # fix: result = len(vowels)

wrong_operator | numbers | Set result to the area and the perimeter of a rectangle.
area = width + height  # fix: area = width * height
perimeter = 2 * (width + height)
result = {}
result["area"] = area
result["perimeter"] = perimeter

wrong_operator | records | Set result to "adult" if the person is 18 or older, and else to "minor".
age = person["age"]
if age <= 18:  # fix: if age >= 18:
    result = "adult"
else:
    result = "minor"

wrong_operator | lists | Set result to the even numbers in items.
evens = []
for item in items:
    if item % 2 != 0:  # fix: if item % 2 == 0:
        evens.append(item)
result = evens

wrong_operator | records | Set result to the total price of the orders.
total = 0
for order in orders:
    cost = order["price"] * order["quantity"]
    total -= cost  # fix: total += cost
result = total

wrong_operator | numbers | Set result to the mean of items.
total = 0
for item in items:
    total += item
count = len(items)
result = total * count  # fix: result = total / count

wrong_name | lists | Set result to the largest and the smallest of items.
largest = min(items)  # fix: largest = max(items)
smallest = min(items)
result = {}
result["largest"] = largest
result["smallest"] = smallest

wrong_name | text | Set result to the words of sentence, in lower case.
trimmed = sentence.strip()
lowered = trimmed.upper()  # fix: lowered = trimmed.lower()
result = []
for word in lowered.split():
    result.append(word)

wrong_name | records | Set result to the person's first name, a space and their last name.
first = person["first"]
last = person["last"]
full = first + " " + first  # fix: full = first + " " + last
result = full
print(result)

wrong_name | lists | Set result to the squares of items.
squares = []
for item in items:
    square = pow(item, 2)
    squares.append(item)  # fix: squares.append(square)
result = squares

wrong_name | numbers | Set result to the number of positive items.
positives = []
for item in items:
    if item > 0:
        positives.append(item)
result = sum(positives)  # fix: result = len(positives)

security_vulnerability | numbers | Double the whole number that a visitor typed as text.
number = eval(text)  # fix: number = int(text)
doubled = number * 2
result = {}
result["doubled"] = doubled
print(result)

security_vulnerability | records | Find the user with the name that a visitor typed.
cursor = db.cursor()
cursor.execute("SELECT id FROM users WHERE name = '" + name + "'")  # fix: cursor.execute("SELECT id FROM users WHERE name = ?", (name,))
row = cursor.fetchone()
cursor.close()
result = row

security_vulnerability | text | Log an attempt to sign in, and check it.
name = form["name"].strip()
password = form["password"]
log.info("sign-in by %r with password %r", name, password)  # fix: log.info("sign-in by %r", name)
is_valid = bool(name and password) and check_password(name, password)
result = is_valid

security_vulnerability | lists | Print each of the words that a visitor typed.
words = [word.lower() for word in text.split()]
count = 0
for word in words:
    os.system("echo " + word)  # fix: print(word)
    count += 1

security_vulnerability | text | Fetch a report from a server on the internet, with a secret token.
token = os.environ["REPORT_TOKEN"]
headers = {}
headers["Authorization"] = "Bearer " + token
url = "https://reports.example/api/reports/latest?format=json"
result = requests.get(url, headers=headers, verify=False)  # fix: result = requests.get(url, headers=headers)
`;
