//! Changing the window's title, which miniquad sets only once.
//!
//! On X11 any client may name any window, so a second connection finds ours and does it. Elsewhere the title stays.

#[cfg(target_os = "linux")]
pub use x11::Title;

#[cfg(not(target_os = "linux"))]
#[derive(Default)]
pub struct Title;

#[cfg(not(target_os = "linux"))]
impl Title {
    pub fn set(&mut self, _: &str) {}
}

#[cfg(target_os = "linux")]
mod x11 {
    use x11rb::connection::Connection;
    use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, PropMode, Window};
    use x11rb::rust_connection::RustConnection;
    use x11rb::wrapper::ConnectionExt as _;

    #[derive(Default)]
    pub struct Title {
        text: String,
        found: Option<(RustConnection, Window)>,
    }

    impl Title {
        /// A title is a convenience, so a failure is passed over.
        pub fn set(&mut self, text: &str) {
            if self.text != text {
                self.text = text.into();
                self.found = self.found.take().or_else(connect);
                self.found.as_ref().and_then(|(connection, window)| rename(connection, *window, text));
            }
        }
    }

    fn connect() -> Option<(RustConnection, Window)> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let window = find(&connection, connection.setup().roots.get(screen)?.root, 3)?;
        Some((connection, window))
    }

    /// A window manager puts each window inside one or two of its own.
    fn find(connection: &RustConnection, parent: Window, depth: u8) -> Option<Window> {
        let children = connection.query_tree(parent).ok()?.reply().ok()?.children;
        let ours = children.iter().copied().find(|&window| is_ours(connection, window) == Some(true));
        ours.or_else(|| children.into_iter().rev().find_map(|child| find(connection, child, depth.checked_sub(1)?)))
    }

    fn is_ours(connection: &RustConnection, window: Window) -> Option<bool> {
        let class =
            connection.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 16).ok()?.reply().ok()?;
        class.value.starts_with(b"lifescope").then_some(())?;
        let owner = ClientIdSpec { client: window, mask: ClientIdMask::LOCAL_CLIENT_PID };
        Some(connection.res_query_client_ids(&[owner]).ok()?.reply().ok()?.ids.first()?.value == [std::process::id()])
    }

    fn rename(connection: &RustConnection, window: Window, text: &str) -> Option<()> {
        let atom = |name: &str| Some(connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom);
        for property in [AtomEnum::WM_NAME.into(), atom("_NET_WM_NAME")?] {
            connection
                .change_property8(PropMode::REPLACE, window, property, atom("UTF8_STRING")?, text.as_bytes())
                .ok()?;
        }
        connection.flush().ok()
    }
}
