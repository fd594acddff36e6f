fn main() {
    wordkiln::ui::start();
}
