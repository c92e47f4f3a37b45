//! Many sites' robots.txt, fetched and kept in a folder, for `survey` and `watch`.

mod fetch;
mod list;
mod response;
mod store;

pub use fetch::fetch_site;
pub use list::{ListedSite, read_list, site_of, sites_in};
pub use response::ResponseHead;
pub use response::VERSION;
pub use store::{Json, Store};
