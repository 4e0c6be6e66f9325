sowl_test(ChromiumTest browser testsupport)
