sowl_test(UrlTest crawler)
