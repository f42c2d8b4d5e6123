add_executable(stock window/stock.c)
target_link_libraries(stock PRIVATE support)
