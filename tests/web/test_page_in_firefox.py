"""The exported page in Firefox."""
import unittest

from firefox import Firefox
from test_page import AnyBrowserTest


class FirefoxTest(AnyBrowserTest[Firefox]):
    @classmethod
    def setUpClass(cls) -> None:
        cls.start(Firefox)


if __name__ == "__main__":
    unittest.main(defaultTest="FirefoxTest")
