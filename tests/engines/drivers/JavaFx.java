import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.web.WebView;
import javafx.stage.Stage;
import sun.misc.Unsafe;

/** Shows a URL in JavaFX's WebKit at a pixel ratio, until it is stopped. It needs a display. */
public class JavaFx {
    public static void main(String[] args) {
        var url = args[0];
        var ratio = Float.parseFloat(args[1]);
        System.setProperty("glass.gtk.uiScale", Float.toString(ratio));
        System.setProperty("prism.order", "sw");
        Platform.startup(() -> {
            try {
                if (ratio != Math.ceil(ratio)) setFractionalRatio(ratio);
                show(url);
            } catch (Throwable error) {
                error.printStackTrace();
                Runtime.getRuntime().halt(1);
            }
        });
    }

    /** JavaFX rounds glass.gtk.uiScale up before it tells WebKit, so set the number that it passes on. */
    static void setFractionalRatio(float ratio) throws ReflectiveOperationException {
        var manager = Class.forName("com.sun.javafx.webkit.prism.PrismGraphicsManager");
        var scale = manager.getDeclaredField("highestPixelScale");
        var instance = Unsafe.class.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        var unsafe = (Unsafe) instance.get(null);
        unsafe.putFloat(unsafe.staticFieldBase(scale), unsafe.staticFieldOffset(scale), ratio);
    }

    static void show(String url) {
        var view = new WebView();
        var stage = new Stage();
        stage.setScene(new Scene(view, 800, 600));
        stage.show();
        view.getEngine().load(url);
    }
}
