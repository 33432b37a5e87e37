# expect: threw an error while loading
n = int(input())
