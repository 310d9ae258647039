cmake_minimum_required(VERSION 3.19)
project(Shelf CXX)
enable_testing()

find_package(Covey REQUIRED)
covey_add_agent(shelf SOURCES binding.cpp SANITIZE address undefined ARGS --steps 20000)
