"""Prints a month of a calendar, and some facts about a date."""
import datetime

DAYS = ('Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday',
        'Friday', 'Saturday')
ROMAN = [(1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"),
         (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]


def roman(number):
    result = []
    for arabic, letters in ROMAN:
        (factor, number) = divmod(number, arabic)
        result.append(letters * factor)
    return "".join(result)


def is_leap(year):
    return (year % 4 == 0
            and year % 100 != 0  # but
            or year % 400 == 0)


def getCalendarFor(year, month):
    currentDate = datetime.date(year, month, 1)
    calText = (currentDate.strftime('%B ') + roman(year)).center(35) + '\n'
    calText += ''.join(day[:3].rjust(5, '.') for day in DAYS) + '\n'
    while currentDate.weekday() != 6:
        currentDate -= datetime.timedelta(days=1)

    while True:
        for i in range(7):
            calText += '|' + str(currentDate.day).rjust(4)
            currentDate += datetime.timedelta(days=1)
        calText += '|\n'
        if currentDate.month != month:
            return calText


while True:
    try:
        born = datetime.datetime.strptime(input('Enter a date (DD/MM/YYYY): '), '%d/%m/%Y').date()
        break
    except ValueError as ve:
        print('Sorry:', ve)

print(getCalendarFor(born.year, born.month))
age = datetime.date(2030, 1, 1) - born
print(born, 'was a', DAYS[born.isoweekday() % 7], 'in a', ('common', 'leap')[is_leap(born.year)], 'year.')
print(f'{age.days:,} days, or {age.total_seconds() / 3600:,.0f} hours, before 2030 ({age}).')
