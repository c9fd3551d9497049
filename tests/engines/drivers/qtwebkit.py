"""Shows a URL in QtWebKit at a pixel ratio, until it is stopped."""
import os
import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebKitWidgets import QWebView
from PyQt5.QtWidgets import QApplication

url, ratio = sys.argv[1:]
os.environ.update(QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR=ratio)

app = QApplication([])
view = QWebView()
view.resize(800, 600)
view.show()
view.load(QUrl(url))
app.exec()
