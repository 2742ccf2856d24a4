# Student report card
import sys

SUM = 0
students = []

n = int(input("Enter the number of students : "))
for i in range(0, n):
    name = str(input("Name of student " + str(i + 1) + " : ")).strip().title()
    marks = list(map(float, input("Marks : ").split()))
    students.append({"name": name, "marks": marks})


def grade(avg):
    if (avg >= 90):
        return "A"
    elif (avg >= 75 and avg < 90):
        return "B"
    elif 60 <= avg < 75:
        return "C"
    else:
        return ("F")


print ("\n" + "*"*40)
print ("%-15s %8s %8s %5s" % ("NAME", "TOTAL", "AVERAGE", "GRADE"))
print ("*"*40)

for s in students :
    try :
        s["avg"] = sum(s["marks"])/len(s["marks"])
    except ZeroDivisionError :
        print(s["name"], "has no marks", file = sys.stderr)
        s["avg"] = 0
    except :
        pass
    SUM = SUM + s["avg"]
    print("{name:<15} {0:>8} {avg:>8.2f} {1:>5}".format(sum(s["marks"]), grade(s["avg"]), **s))

students.sort(key = lambda s : s["avg"], reverse = True)
"""
for s in students:
    print(s)
"""
print("\nClass average =", round(SUM / n, 1), "\tTopper =", students[0]['name'])
for rank, s in enumerate(students, start = 1):
    suffix = {1: 'st', 2: 'nd', 3: 'rd'}.get(rank, 'th')
    print(str(rank) + suffix, '█' * int(s["avg"] // 10), s["name"], sep = '\t')
del students
print("Thank you"
      "!")
