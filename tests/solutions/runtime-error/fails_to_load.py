# expect: exited with code 1 while loading
n = int(input())
