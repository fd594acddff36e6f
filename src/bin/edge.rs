//! The API as wasm, for the edge function in deploy/supabase.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wordkiln::scores::Settings;
use wordkiln::scores::api::{self, Host, Request, Unavailable, Upkeep};
use wordkiln::scores::database::{Call, POSTGRES_SCHEMA, SCHEMA_VERSION};

#[wasm_bindgen]
pub struct Api {
    api: api::Api,
    database: Function,
}

#[wasm_bindgen]
impl Api {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "(name: string) => string | undefined")] variable: Function,
        #[wasm_bindgen(unchecked_param_type = "(call: string) => Promise<string>")] database: Function,
    ) -> Result<Api, JsError> {
        let settings = Settings::from_variables(|name| variable.call1(&JsValue::NULL, &name.into()).ok()?.as_string());
        Ok(Self { api: api::Api::new(settings.map_err(|problem| JsError::new(&problem))?), database })
    }

    #[wasm_bindgen(getter, js_name = bodyLimit)]
    pub fn body_limit(&self) -> usize {
        self.api.settings.body_limit()
    }

    /// Takes a `Request` and gives a `Response`, both as JSON.
    pub async fn respond(&self, head: String, body: Option<Vec<u8>>) -> Result<String, JsError> {
        let request = Request { body, ..serde_json::from_str(&head)? };
        let response = self.api.respond(&request, self).await;
        // The platform may stop an isolate once it has answered.
        if response.is_tidying_due {
            Upkeep { host: self, now_seconds: request.now_seconds() }.tidy(self.api.settings.keep_days).await;
        }
        Ok(serde_json::to_string(&response)?)
    }
}

#[wasm_bindgen(js_name = schemaVersion)]
pub fn schema_version() -> i32 {
    SCHEMA_VERSION
}

#[wasm_bindgen(js_name = schemaScript)]
pub fn schema_script() -> String {
    POSTGRES_SCHEMA.to_owned()
}

impl Host for Api {
    async fn call(&self, call: Call) -> Result<String, Unavailable> {
        let call = serde_json::to_string(&call).map_err(|_| Unavailable)?;
        let promise = self.database.call1(&JsValue::NULL, &call.into()).map_err(|_| Unavailable)?;
        let answer = JsFuture::from(Promise::from(promise)).await;
        answer.ok().and_then(|answer| answer.as_string()).ok_or(Unavailable)
    }

    /// An isolate has one thread, and the platform starts more isolates.
    async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Unavailable> {
        Ok(work())
    }
}

fn main() {}
