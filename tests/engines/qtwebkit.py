"""Loads a URL in QtWebKit and prints what its probe() returns. QT_SCALE_FACTOR sets the pixel ratio."""
import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebKitWidgets import QWebView
from PyQt5.QtWidgets import QApplication


def loaded(succeeded):
    print(view.page().mainFrame().evaluateJavaScript("probe()"), flush=True)
    app.exit(0 if succeeded else 1)


app = QApplication(sys.argv[:1])
view = QWebView()
view.loadFinished.connect(loaded)
view.show()
view.load(QUrl(sys.argv[1]))
sys.exit(app.exec_())
